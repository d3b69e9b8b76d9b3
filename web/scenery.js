// Walls and items. They are drawn once, in square patches, so that a frame only has to copy those.
/* global Sprites */
/* exported Scenery */
'use strict';

/** In cells. Larger patches would make a frame late whenever a row of them scrolls in. */
const PATCH = 8;

class Patch {
    /**
     * @param {Game} game
     * @param {View} view
     * @param {Record<string, string>} colors
     * @param {number[]} corner its first column and row, as they are shown
     */
    constructor(game, view, colors, [left, top]) {
        this.canvas = document.createElement('canvas');
        this.canvas.width = this.canvas.height = PATCH * view.cell;
        this.sprites = new Sprites(this.canvas, colors);
        this.sprites.erase(0, 0, this.canvas.width, this.canvas.height);
        /** Each cell that had a coin when this was drawn, and its place on the canvas. */
        this.coins = /** @type {number[][]} */ ([]);
        /** The other cells, on which an item may lie or appear. */
        this.floor = /** @type {number[][]} */ ([]);
        /** @type {(column: number, row: number) => string} */
        const letterAt = (column, row) => {
            const [x, y] = view.cellAt(left + column, top + row);
            return (game.level.rows[y] || '')[x] || '';
        };
        /** @type {(column: number, row: number) => boolean} */
        const isWall = (column, row) => /[#|]/.test(letterAt(column, row));
        // A gate reaches into its neighbours, so those just outside the patch are drawn too.
        for (let row = -1; row <= PATCH; row++) {
            for (let column = -1; column <= PATCH; column++) {
                const letter = letterAt(column, row);
                const isInside = letter && Math.min(column, row) >= 0 && Math.max(column, row) < PATCH;
                const [x, y] = view.cellAt(left + column, top + row);
                this.sprites.enter([(column + 0.5) * view.cell, (row + 0.5) * view.cell], view.cell);
                if (letter === '-') {
                    this.sprites.gate(!isWall(column - 1, row) && !isWall(column + 1, row) &&
                        (isWall(column, row - 1) || isWall(column, row + 1)));
                } else if (!isInside) {
                    continue;
                } else if (isWall(column, row)) {
                    this.sprites.wall((across, down) => isWall(column + across, row + down));
                } else if (/[A-Z]/.test(letter)) {
                    this.sprites.teleport();
                } else if (game.itemAt(x, y) === '.') {
                    this.sprites.item('.', 0);
                    this.coins.push([x, y, column * view.cell, row * view.cell]);
                } else {
                    this.floor.push([x, y]);
                }
            }
        }
    }

    /**
     * @param {Game} game
     * @param {number} cell in pixels
     */
    eraseEatenCoins(game, cell) {
        for (const coin of this.coins.filter(([x, y]) => game.itemAt(x, y) !== '.')) {
            this.sprites.erase(coin[2] + cell / 4, coin[3] + cell / 4, cell / 2, cell / 2);
            this.coins.splice(this.coins.indexOf(coin), 1);
            this.floor.push(coin);
        }
    }
}

class Scenery {
    constructor() {
        /** @type {Map<string, Patch>} Those of the last frame. */
        this.patches = new Map();
        /** @type {Game | undefined} */
        this.game = undefined;
    }

    /**
     * @param {Sprites} sprites
     * @param {Game} game
     * @param {View} view
     */
    draw(sprites, game, view) {
        const {pen} = sprites;
        const {phase, phaseFlashes, clock} = game.now;
        const side = PATCH * view.cell;
        const old = game === this.game ? this.patches : new Map();
        [this.game, this.patches] = [game, new Map()];
        const [columns, rows] = view.origin.map((pixel, axis) => {
            const first = Math.max(Math.floor(-pixel / side), 0);
            const end = Math.ceil(Math.min((view.room[axis] - pixel) / side, view.size[axis] / PATCH));
            return Array.from({length: end - first}, (unused, index) => first + index);
        });
        for (const [column, row] of rows.flatMap((down) => columns.map((across) => [across, down]))) {
            const key = [view.cell, view.isTurned, column, row].join();
            const patch = old.get(key) || new Patch(game, view, sprites.colors, [column * PATCH, row * PATCH]);
            this.patches.set(key, patch);
            patch.eraseEatenCoins(game, view.cell);
            pen.drawImage(patch.canvas, view.origin[0] + column * side, view.origin[1] + row * side);
        }
        if (phase === 'cleared' && phaseFlashes) {
            // This blend brightens the walls, and hardly touches the dark around them.
            pen.globalCompositeOperation = 'color-dodge';
            pen.drawImage(pen.canvas, 0, 0);
            pen.globalCompositeOperation = 'source-over';
        }
        for (const patch of this.patches.values()) {
            for (const [x, y] of patch.floor.filter((cell) => game.itemAt(cell[0], cell[1]) !== ' ')) {
                sprites.enter(view.pixelOf(x, y), view.cell);
                sprites.item(game.itemAt(x, y), Math.abs(Math.sin(clock / 300)));
            }
        }
    }
}
