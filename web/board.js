// The maze on a canvas. One that is too large for it scrolls with the player.
/* global Sprites */
/* exported Board */
'use strict';

/** In CSS pixels. */
const SMALLEST_CELL = 9;
const SCROLLING_CELL = 18;
const LARGEST_CELL = 56;
const FRIGHTENED = 1;
const RETURNING = 2;

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

class Board {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Record<string, string>} colors
     */
    constructor(canvas, colors) {
        this.canvas = canvas;
        this.sprites = new Sprites(penOf(canvas), colors);
        /** The walls in view, which are drawn again only when that changes. */
        this.scenery = new Sprites(penOf(document.createElement('canvas')), colors);
        this.sceneryKey = '';
        /** In the canvas's pixels, and whole, so that walls have no seams. */
        this.cell = 1;
    }

    /**
     * @param {CanvasRenderingContext2D} pen
     * @param {number[]} origin the pixel of the maze's top left corner
     * @param {number} x
     * @param {number} y
     */
    enter(pen, origin, x, y) {
        const {cell} = this;
        pen.setTransform(cell, 0, 0, cell, origin[0] + (x + 0.5) * cell, origin[1] + (y + 0.5) * cell);
    }

    /**
     * @param {Level} level
     * @param {number[]} view the first column and row, and those past the last
     */
    drawScenery({rows, fingerprint}, [left, top, right, bottom]) {
        const key = [fingerprint, this.cell, left, top, right, bottom].join();
        if (key === this.sceneryKey) {
            return;
        }
        this.sceneryKey = key;
        const {pen} = this.scenery;
        pen.canvas.width = (right - left) * this.cell;
        pen.canvas.height = (bottom - top) * this.cell;
        /** @type {(x: number, y: number) => boolean} */
        const isWall = (x, y) => /[#|]/.test((rows[y] || '')[x] || '');
        for (let y = top; y < bottom; y++) {
            for (let x = left; x < right; x++) {
                this.enter(pen, [0, 0], x - left, y - top);
                if (isWall(x, y)) {
                    this.scenery.wall((across, down) => isWall(x + across, y + down));
                } else if (rows[y][x] === '-') {
                    this.scenery.gate(!isWall(x - 1, y) && !isWall(x + 1, y) &&
                        (isWall(x, y - 1) || isWall(x, y + 1)));
                } else if (/[A-Z]/.test(rows[y][x])) {
                    this.scenery.teleport();
                }
            }
        }
    }

    /**
     * Sizes the canvas and its cells.
     * @param {number[]} size of the maze
     * @param {number[]} focus the cell to keep in view
     * @returns {number[]} the pixel of the maze's top left corner
     */
    frame(size, focus) {
        const {canvas} = this;
        const scale = window.devicePixelRatio;
        const room = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * scale));
        if (canvas.width !== room[0] || canvas.height !== room[1]) {
            [canvas.width, canvas.height] = room;
        }
        const fitting = Math.min(room[0] / size[0], room[1] / size[1], LARGEST_CELL * scale);
        this.cell = Math.floor(fitting >= SMALLEST_CELL * scale ? fitting : SCROLLING_CELL * scale);
        return room.map((pixels, axis) => {
            const spare = pixels - size[axis] * this.cell;
            const centred = pixels / 2 - (focus[axis] + 0.5) * this.cell;
            return Math.round(spare >= 0 ? spare / 2 : Math.min(Math.max(centred, spare), 0));
        });
    }

    /**
     * @param {Game} game
     * @param {{state: number, kind: number}} ghost
     */
    colorOf({now}, {state, kind}) {
        if (state === FRIGHTENED) {
            return now.ghostsFlash ? '#c9cfee' : '#3d55ff';
        }
        return state === RETURNING ? undefined : this.sprites.colors[5 + kind];
    }

    /** @param {Game} game */
    draw(game) {
        const {sprites, canvas} = this;
        const {pen} = sprites;
        const {phase, phaseFlashes, frozenPart, clock, prizes, actors: [player, ...ghosts]} = game.now;
        const dying = phase === 'caught' ? Math.min(frozenPart * 1.3, 1) : 0;
        const spot = [player.x, player.y];
        const size = [game.level.rows[0].length, game.level.rows.length];
        const origin = this.frame(size, spot);
        const [left, top] = origin.map((pixel) => Math.max(Math.floor(-pixel / this.cell), 0));
        const [right, bottom] = [canvas.width, canvas.height].map(
            (pixels, axis) => Math.min(Math.ceil((pixels - origin[axis]) / this.cell), size[axis]));
        if (right <= left || bottom <= top) {
            return;
        }
        this.drawScenery(game.level, [left, top, right, bottom]);
        pen.resetTransform();
        pen.clearRect(0, 0, canvas.width, canvas.height);
        pen.globalCompositeOperation = 'lighter';
        for (let coat = phase === 'cleared' && phaseFlashes ? 3 : 1; coat > 0; coat--) {
            pen.drawImage(this.scenery.pen.canvas, origin[0] + left * this.cell, origin[1] + top * this.cell);
        }
        pen.globalCompositeOperation = 'source-over';
        for (let y = top; y < bottom; y++) {
            for (let x = left; x < right; x++) {
                const item = game.itemAt(x, y);
                if (item !== ' ') {
                    this.enter(pen, origin, x, y);
                    sprites.item(item, Math.abs(Math.sin(clock / 300)));
                }
            }
        }
        this.enter(pen, origin, spot[0], spot[1]);
        const chewing = Math.PI / 5 * Math.abs(Math.cos((spot[0] + spot[1]) * Math.PI));
        // As on the cabinet, the points take the place of both while an eaten ghost stops the game.
        if (phase !== 'prize') {
            sprites.player(player.facing, chewing + (Math.PI - chewing) * dying * 0.99);
        }
        /** @type {(ghost: typeof player) => boolean} */
        const isPrize = ({x, y, state}) => phase === 'prize' && state === RETURNING &&
            Math.hypot(x - player.x, y - player.y) < 1.5;
        for (const ghost of ghosts.filter((each) => !isPrize(each))) {
            this.enter(pen, origin, ghost.x, ghost.y);
            sprites.ghost(this.colorOf(game, ghost), ghost.facing);
        }
        pen.resetTransform();
        pen.font = `bold ${0.7 * this.cell}px system-ui, sans-serif`;
        pen.textAlign = 'center';
        for (const {x, y, points, age} of prizes) {
            pen.fillStyle = `rgba(120, 225, 255, ${1 - age * age})`;
            pen.fillText(`${points}`, origin[0] + (x + 0.5) * this.cell, origin[1] + (y + 0.4 - age) * this.cell);
        }
    }
}
