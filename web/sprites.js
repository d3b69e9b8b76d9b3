// The pieces, drawn as in the editor: each around the origin, in a square whose side is 1.
/* global DIRECTIONS */
/* exported Sprites */
'use strict';

const BACKGROUND = '#0b0c1a';
const WALL_FILL = '#17206b';

class Sprites {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Record<string, string>} colors by cell
     */
    constructor(canvas, colors) {
        // An opaque canvas is copied without blending, which matters where no graphics card helps.
        this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', {alpha: false}));
        this.colors = colors;
    }

    /**
     * Paints pixels with the background.
     * @param {number} x
     * @param {number} y
     * @param {number} width
     * @param {number} height
     */
    erase(x, y, width, height) {
        this.pen.resetTransform();
        this.pen.fillStyle = BACKGROUND;
        this.pen.fillRect(x, y, width, height);
    }

    /**
     * Sets where the next piece goes.
     * @param {number[]} middle a pixel
     * @param {number} side in pixels
     */
    enter([x, y], side) {
        this.pen.setTransform(side, 0, 0, side, x, y);
    }

    /**
     * @param {number} x
     * @param {number} y
     * @param {number} radius
     * @param {string} color
     */
    disc(x, y, radius, color) {
        this.pen.fillStyle = color;
        this.pen.beginPath();
        this.pen.arc(x, y, radius, 0, 2 * Math.PI);
        this.pen.fill();
    }

    /**
     * @param {number} facing
     * @param {number} jaw half of the mouth's angle
     */
    player(facing, jaw) {
        const {pen} = this;
        const way = DIRECTIONS[facing] || DIRECTIONS[3];
        const angle = Math.atan2(way.y, way.x);
        pen.beginPath();
        pen.moveTo(-0.1 * way.x, -0.1 * way.y);
        pen.arc(0, 0, 0.48, angle + jaw, angle + 2 * Math.PI - jaw);
        pen.fillStyle = this.colors['@'];
        pen.fill();
    }

    /**
     * @param {string | undefined} color none leaves only the eyes
     * @param {number} facing
     */
    ghost(color, facing) {
        const {pen} = this;
        const half = 0.44;
        const foot = 2 * half / 3;
        pen.beginPath();
        pen.arc(0, -0.04, half, Math.PI, 0);
        pen.lineTo(half, 0.47);
        for (let x = half; x > foot - half - 0.01; x -= foot) {
            pen.quadraticCurveTo(x - foot / 2, 0.22, x - foot, 0.47);
        }
        pen.fillStyle = color || '#1b1d33';
        pen.fill();
        const way = DIRECTIONS[facing] || {x: 0, y: 0};
        for (const x of [-0.18, 0.18]) {
            this.disc(x, -0.07, 0.14, '#fff');
            this.disc(x + 0.06 * way.x, 0.06 * way.y - 0.07, 0.075, '#1c2bb8');
        }
    }

    /**
     * @param {string} cell
     * @param {number} pulse from 0 to 1
     */
    item(cell, pulse) {
        const {pen} = this;
        const color = this.colors[cell];
        if (cell === '.') {
            this.disc(0, 0, 0.12, color);
        } else if (cell === 'o') {
            this.disc(0, 0, 0.36 + 0.1 * pulse, `${color}30`);
            this.disc(0, 0, 0.28, color);
        } else {
            pen.beginPath();
            pen.moveTo(-0.18, 0.05);
            pen.quadraticCurveTo(-0.1, -0.28, 0.24, -0.34);
            pen.quadraticCurveTo(0.12, -0.15, 0.17, 0.1);
            pen.lineWidth = 0.06;
            pen.strokeStyle = '#6fd66b';
            pen.stroke();
            this.disc(-0.19, 0.13, 0.17, color);
            this.disc(0.18, 0.21, 0.17, color);
        }
    }

    /** @param {number} radius */
    ring(radius) {
        this.disc(0, 0, radius, `${this.colors['@']}30`);
        this.pen.lineWidth = 0.15;
        this.pen.strokeStyle = this.colors['@'];
        this.pen.stroke();
    }

    /** @param {number} angle */
    arrow(angle) {
        const {pen} = this;
        this.disc(0, 0, 0.9, `${BACKGROUND}d0`);
        pen.rotate(angle);
        pen.beginPath();
        [[0.8, 0], [-0.5, 0.55], [-0.2, 0], [-0.5, -0.55]].forEach(([x, y]) => pen.lineTo(x, y));
        pen.fillStyle = this.colors['.'];
        pen.fill();
    }

    /** @param {boolean} isUpright */
    gate(isUpright) {
        const [width, height] = isUpright ? [0.12, 1.3] : [1.3, 0.12];
        this.pen.fillStyle = this.colors['-'];
        this.pen.fillRect(-width / 2, -height / 2, width, height);
    }

    teleport() {
        this.disc(0, 0, 0.38, `${this.colors.A}48`);
        this.pen.lineWidth = 0.07;
        this.pen.strokeStyle = this.colors.A;
        this.pen.stroke();
    }

    /**
     * A quarter's shape depends on the three cells that it touches.
     * @param {(x: number, y: number) => boolean} isWall for a neighbour
     */
    wall(isWall) {
        const {pen} = this;
        for (const reach of [0.36, 0.27]) {
            pen.beginPath();
            for (const [x, y] of [[-1, -1], [1, -1], [-1, 1], [1, 1]]) {
                const [beside, below] = [isWall(x, 0), isWall(0, y)];
                pen.save();
                pen.scale(x, y);
                pen.moveTo(0, 0);
                if (!beside && !below) {
                    pen.arc(0, 0, reach, 0, Math.PI / 2);
                } else if (beside && below && !isWall(x, y)) {
                    pen.lineTo(0.5, 0);
                    pen.arc(0.5, 0.5, 0.5 - reach, -Math.PI / 2, -Math.PI, true);
                    pen.lineTo(0, 0.5);
                } else {
                    pen.rect(0, 0, beside ? 0.5 : reach, below ? 0.5 : reach);
                }
                pen.restore();
            }
            pen.fillStyle = reach > 0.3 ? this.colors['#'] : WALL_FILL;
            pen.fill();
        }
    }
}
