// The maze on a canvas, with its actors and, where it scrolls, the marks that help to find one's way.
/* global Scenery, Sprites, View */
/* exported Board */
'use strict';

const FRIGHTENED = 1;
const RETURNING = 2;
/** From this many on, arrows point to those that are out of view. */
const LAST_COINS = 30;

class Board {
    /**
     * @param {HTMLCanvasElement} canvas
     * @param {Record<string, string>} colors
     */
    constructor(canvas, colors) {
        this.canvas = canvas;
        this.sprites = new Sprites(canvas, colors);
        this.scenery = new Scenery();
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

    /**
     * @param {Game} game
     * @param {View} view
     */
    drawActors(game, view) {
        const {sprites} = this;
        const {phase, frozenPart, clock, actors: [player, ...ghosts]} = game.now;
        const dying = phase === 'caught' ? Math.min(frozenPart * 1.3, 1) : 0;
        const chewing = Math.PI / 5 * Math.abs(Math.cos((player.x + player.y) * Math.PI));
        sprites.enter(view.pixelOf(player.x, player.y), view.cell);
        if (phase === 'ready' && view.scrolls) {
            sprites.ring(3 - 2 * (clock % 900) / 900);
        }
        // As on the cabinet, the points take the place of both while an eaten ghost stops the game.
        if (phase !== 'prize') {
            sprites.player(view.turn(player.facing, -1), chewing + (Math.PI - chewing) * dying * 0.99);
        }
        /** @type {(ghost: typeof player) => boolean} */
        const isPrize = ({x, y, state}) => phase === 'prize' && state === RETURNING &&
            Math.hypot(x - player.x, y - player.y) < 1.5;
        for (const ghost of ghosts.filter((each) => !isPrize(each))) {
            sprites.enter(view.pixelOf(ghost.x, ghost.y), view.cell);
            sprites.ghost(this.colorOf(game, ghost), view.turn(ghost.facing, -1));
        }
    }

    /**
     * @param {Game} game
     * @param {View} view
     */
    pointToLastCoins(game, view) {
        for (const [x, y] of view.scrolls && game.now.coinsLeft <= LAST_COINS ? game.goals : []) {
            const coin = view.pixelOf(x, y);
            const edge = coin.map((pixel, axis) => Math.min(Math.max(pixel, view.cell), view.room[axis] - view.cell));
            if (coin.some((pixel, axis) => pixel < 0 || pixel > view.room[axis])) {
                this.sprites.enter(edge, view.cell);
                this.sprites.arrow(Math.atan2(coin[1] - edge[1], coin[0] - edge[0]));
            }
        }
    }

    /**
     * @param {Game} game
     * @returns {View} how it was shown
     */
    draw(game) {
        const {sprites, canvas} = this;
        const {pen} = sprites;
        const view = new View(canvas, game.level.rows, game.now.actors[0]);
        sprites.erase(0, 0, canvas.width, canvas.height);
        this.scenery.draw(sprites, game, view);
        this.pointToLastCoins(game, view);
        this.drawActors(game, view);
        pen.resetTransform();
        pen.font = `bold ${0.7 * view.cell}px system-ui, sans-serif`;
        pen.textAlign = 'center';
        for (const {x, y, points, age} of game.now.prizes) {
            const [across, down] = view.pixelOf(x, y);
            pen.fillStyle = `rgba(120, 225, 255, ${1 - age * age})`;
            pen.fillText(`${points}`, across, down - (0.1 + age) * view.cell);
        }
        return view;
    }
}
