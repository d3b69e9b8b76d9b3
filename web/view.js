// Where the maze lies on the canvas: the size of its cells, whether it is turned, and how it scrolls.
/* exported View */
'use strict';

/** In CSS pixels. A maze that cannot be whole anyway gets cells that are easier to see. */
const SMALLEST_CELL = 10;
const SMALLEST_CELL_OF_A_HUGE_MAZE = 16;
const HUGE_MAZE = 60;
const LARGEST_CELL = 56;
const WIDEST_PHONE = 600;
const LEAST_GAIN_BY_TURNING = 1.25;

class View {
    /**
     * Sizes the canvas too.
     * @param {HTMLCanvasElement} canvas
     * @param {string[]} rows
     * @param {{x: number, y: number}} focus the cell to keep in view
     */
    constructor(canvas, rows, focus) {
        const scale = window.devicePixelRatio;
        const [width, height] = [rows[0].length, rows.length];
        this.room = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * scale));
        if (canvas.width !== this.room[0] || canvas.height !== this.room[1]) {
            [canvas.width, canvas.height] = this.room;
        }
        const smallest = scale * (Math.max(width, height) > HUGE_MAZE ? SMALLEST_CELL_OF_A_HUGE_MAZE : SMALLEST_CELL);
        /** @type {(across: number, down: number) => number} */
        const fit = (across, down) => Math.min(this.room[0] / across, this.room[1] / down, LARGEST_CELL * scale);
        /** On an upright phone, a wide maze is turned a quarter clockwise to use the screen. */
        this.isTurned = canvas.clientWidth <= Math.min(WIDEST_PHONE, canvas.clientHeight) &&
            fit(height, width) >= Math.max(LEAST_GAIN_BY_TURNING * fit(width, height), smallest);
        /** In cells, as it is shown. */
        this.size = this.isTurned ? [height, width] : [width, height];
        /** In the canvas's pixels, and whole, so that walls have no seams. */
        this.cell = Math.floor(Math.max(fit(this.size[0], this.size[1]), smallest));
        const spare = this.room.map((pixels, axis) => pixels - this.size[axis] * this.cell);
        this.scrolls = spare.some((pixels) => pixels < 0);
        /** The pixel of the shown maze's top left corner. */
        this.origin = this.show(focus.x, focus.y).map((place, axis) => {
            const centred = this.room[axis] / 2 - (place + 0.5) * this.cell;
            return Math.round(spare[axis] >= 0 ? spare[axis] / 2 : Math.min(Math.max(centred, spare[axis]), 0));
        });
    }

    /**
     * @param {number} x
     * @param {number} y
     * @returns {number[]} the column and row in which a cell of the maze is shown
     */
    show(x, y) {
        return this.isTurned ? [this.size[0] - 1 - y, x] : [x, y];
    }

    /**
     * @param {number} column
     * @param {number} row
     * @returns {number[]} the cell of the maze that is shown there
     */
    cellAt(column, row) {
        return this.isTurned ? [row, this.size[0] - 1 - column] : [column, row];
    }

    /**
     * @param {number} x
     * @param {number} y
     * @returns {number[]} the pixel in the middle of a cell of the maze
     */
    pixelOf(x, y) {
        return this.show(x, y).map((place, axis) => this.origin[axis] + (place + 0.5) * this.cell);
    }

    /**
     * @param {number} direction anything but one of the four stays as it is
     * @param {1 | -1} way 1 from the screen to the maze, and -1 back
     */
    turn(direction, way) {
        return this.isTurned && direction < 4 ? (direction + 4 + way) % 4 : direction;
    }
}
