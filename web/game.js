// A game and a run. The WebAssembly plays them, keeps their time and writes their replays.
/* exported Core, Game, Run, DIRECTIONS, STOP, unpack */
'use strict';

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {string} author
 * @property {string} path as its pack lists it
 * @property {string} fingerprint
 * @property {string} game by whose rules it is played
 * @property {boolean} canStop
 * @property {string[]} rows in the legend of Map.txt; none for a quest, which is left out
 * @property {string} numbers the compiled maze, for the core
 *
 * @typedef {object} Contents all that the page was exported with
 * @property {string} name
 * @property {string} author
 * @property {string} [text]
 * @property {string} difficulty
 * @property {number} lives that a run starts with; 0 unless it is a pack
 * @property {number} extraLifeEvery
 * @property {Level[]} levels
 * @property {Record<string, string>} colors by cell
 * @property {Record<string, string>} words
 *
 * @typedef {object} Carry
 * @property {number} lives 0 for the level's own
 * @property {number} extraLifeEvery
 * @property {number} score
 * @property {number} place in the pack, from 1
 *
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __heap_base
 * @property {(...values: number[]) => void} game_open
 * @property {(key: number, lastTick: number, now: number) => void} game_skip
 * @property {(key: number, now: number) => void} game_steer
 * @property {(isPaused: boolean, now: number) => void} game_pause
 * @property {(now: number) => number} game_update
 * @property {(x: number, y: number) => number} game_item
 * @property {(x: number, y: number) => number} game_is_goal
 * @property {() => number} game_look
 * @property {(...values: number[]) => void} write_run_head
 * @property {(...values: number[]) => void} write_stage
 * @property {(...values: number[]) => void} write_end
 */

const DIRECTIONS = [
    {name: 'up', x: 0, y: -1},
    {name: 'left', x: -1, y: 0},
    {name: 'down', x: 0, y: 1},
    {name: 'right', x: 1, y: 0},
];
/** LM_NO_DIRECTION, and the one key that is no direction, LM_STOP. */
const NO_KEY = 4;
const STOP = 5;
/** In the order of LmEvent's bits. */
const EVENTS = ['step', 'coin', 'cherry', 'power', 'ghost', 'caught', 'bonus', 'extraLife'];
const PHASES = ['ready', 'playing', 'prize', 'caught', 'cleared', 'over'];
const OUTCOMES = ['quit', 'won', 'lost'];
const MEMORY_PAGE = 65536;

/**
 * @param {string} id of an element that holds compressed bytes in Base64
 * @returns {Response}
 */
function unpack(id) {
    const {textContent} = /** @type {HTMLElement} */ (document.getElementById(id));
    const bytes = Uint8Array.from(atob(textContent || ''), (letter) => letter.charCodeAt(0));
    const {body} = /** @type {{body: ReadableStream}} */ (new Response(bytes));
    // The type checker's library is older than this class.
    const {DecompressionStream} = /** @type {any} */ (window);
    return new Response(body.pipeThrough(new DecompressionStream('deflate')));
}

class Core {
    /** @returns {Promise<Core>} */
    static async load() {
        const bytes = await unpack('core').arrayBuffer();
        /** @type {(size: number) => number} */
        const allocate = (size) => core.allocate(size);
        /** @type {(unused: number, address: number) => void} */
        const putText = (unused, address) => core.receive(address);
        const {instance} = await WebAssembly.instantiate(bytes, {env: {allocate, put_text: putText}});
        const core = new Core(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)));
        return core;
    }

    /** @param {Exports} exports */
    constructor(exports) {
        this.exports = exports;
        this.used = 0;
        /** What the core has written since take(). */
        this.written = '';
    }

    /**
     * @param {number} size
     * @returns {number} the address of that many zeros
     */
    allocate(size) {
        const {memory} = this.exports;
        const start = Math.ceil(this.used / 8) * 8;
        this.used = start + size;
        memory.grow(Math.max(Math.ceil((this.used - memory.buffer.byteLength) / MEMORY_PAGE), 0));
        new Uint8Array(memory.buffer, start, size).fill(0);
        return start;
    }

    /** @param {number} address of a C string that the core writes */
    receive(address) {
        const bytes = new Uint8Array(this.exports.memory.buffer, address);
        this.written += new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    take() {
        const text = this.written;
        this.written = '';
        return text;
    }

    /**
     * @param {string} [text]
     * @returns {number} the address of a copy as a C string, or 0 for no text
     */
    send(text) {
        const bytes = new TextEncoder().encode(text);
        const address = text ? this.allocate(bytes.length + 1) : 0;
        new Uint8Array(this.exports.memory.buffer, address).set(bytes);
        return address;
    }

    /**
     * Starts a game in place of the last one.
     * @param {Level} level
     * @param {number} seed a whole number
     * @param {Carry} carry
     */
    open(level, seed, carry) {
        const numbers = level.numbers.split(' ').map(Number);
        this.used = this.exports.__heap_base.value;
        const address = this.allocate(4 * numbers.length);
        new Int32Array(this.exports.memory.buffer, address).set(numbers);
        this.exports.game_open(address, Math.floor(seed / 2 ** 32), seed >>> 0, carry.lives,
            carry.extraLifeEvery, carry.score, carry.place, performance.now());
    }
}

class Game {
    /**
     * @param {Core} core
     * @param {Level} level
     * @param {number} seed
     * @param {Carry} carry
     */
    constructor(core, level, seed, carry = {lives: 0, extraLifeEvery: 0, score: 0, place: 0}) {
        core.open(level, seed, carry);
        this.core = core;
        this.level = level;
        this.carry = carry;
        /** @type {number[][] | undefined} */
        this.knownGoals = undefined;
        /** The replay so far, without its last line. */
        this.recording = core.take();
        this.now = this.look();
    }

    /**
     * Plays a game again up to where its replay ends, and throws if it then stands elsewhere.
     * @param {string} replay of this page's own writing
     * @param {(seed: number) => Game} begin
     */
    static restore(replay, begin) {
        /** @type {(word: string) => number} */
        const numberAfter = (word) => parseInt(replay.split(`\n${word} `)[1], 10);
        const game = begin(numberAfter('seed'));
        const {core} = game;
        let key = NO_KEY;
        for (const [, tick, name] of replay.matchAll(/^(\d+) (\w+)$/gm)) {
            core.exports.game_skip(key, Number(tick) - 1, performance.now());
            key = name === 'stop' ? STOP : Math.max(DIRECTIONS.findIndex((way) => way.name === name), 0);
        }
        core.exports.game_skip(key, numberAfter('end'), performance.now());
        game.recording += core.take();
        game.now = game.look();
        if (game.replay() !== replay) {
            throw new Error('The saved game does not fit this maze.');
        }
        return game;
    }

    /** Reads the figures of game_look(). The first actor is the player. */
    look() {
        const {exports} = this.core;
        const figures = new Float64Array(exports.memory.buffer, exports.game_look());
        let read = 0;
        const next = () => figures[read++];
        const [ticks, outcome, score, lives, phase, clock, fright, frozenPart, phaseFlashes, ghostsFlash,
            hasExtraLife, coinsLeft, events, prizeCount, actorCount] = Array.from({length: 15}, next);
        const prizes = Array.from({length: prizeCount}, () => ({x: next(), y: next(), points: next(), age: next()}));
        const actors = Array.from({length: actorCount},
            () => ({x: next(), y: next(), facing: next(), state: next(), kind: next()}));
        return {ticks, outcome: OUTCOMES[outcome], score, lives, phase: PHASES[phase], clock, fright, frozenPart,
            phaseFlashes, ghostsFlash, hasExtraLife, coinsLeft, prizes: prizes.filter(({age}) => age < 1), actors,
            events: EVENTS.filter((name, bit) => events & 1 << bit)};
    }

    /**
     * @param {number} time in milliseconds
     * @returns {number} the time of the next change
     */
    update(time) {
        const due = this.core.exports.game_update(time);
        this.recording += this.core.take();
        this.now = this.look();
        return due;
    }

    /**
     * @param {number} x
     * @param {number} y
     * @returns {string} the item there, in the legend of Map.txt
     */
    itemAt(x, y) {
        return ' .;o'[this.core.exports.game_item(x, y)];
    }

    /** The column and row of everything that is left to eat. */
    get goals() {
        const {rows} = this.level;
        const known = this.knownGoals || rows.flatMap((row, y) => Array.from(row, (cell, x) => [x, y]));
        this.knownGoals = known.filter(([x, y]) => this.core.exports.game_is_goal(x, y));
        return this.knownGoals;
    }

    replay() {
        const {ticks, outcome, score} = this.now;
        this.core.exports.write_end(ticks, OUTCOMES.indexOf(outcome), score);
        return this.recording + this.core.take();
    }
}

/** The games of a pack, one after another. */
class Run {
    /**
     * @param {Core} core
     * @param {Contents} contents
     */
    constructor(core, contents) {
        this.core = core;
        this.contents = contents;
        /** @type {Game[]} */
        this.games = [];
    }

    /** The maze to play next, if there is one and a life to play it with. */
    get nextLevel() {
        const last = this.games[this.games.length - 1];
        const mazes = this.contents.levels.filter((level) => level.rows.length > 0);
        return last && last.now.outcome !== 'won' ? undefined : mazes[this.games.length];
    }

    /**
     * @param {Level} level
     * @param {number} seed
     */
    begin(level, seed) {
        const last = this.games[this.games.length - 1];
        const game = new Game(this.core, level, seed, {
            lives: last ? last.now.lives : this.contents.lives,
            extraLifeEvery: this.contents.extraLifeEvery,
            score: last ? last.carry.score + last.now.score : 0,
            place: this.contents.levels.indexOf(level) + 1,
        });
        this.games.push(game);
        return game;
    }

    replay() {
        const {core} = this;
        const {lives, extraLifeEvery, levels} = this.contents;
        const last = this.games[this.games.length - 1];
        const outcome = this.nextLevel ? 'quit' : last.now.outcome;
        const reached = outcome === 'won' ? levels : levels.slice(0, levels.indexOf(last.level) + 1);
        const stages = reached.map((level) => {
            const game = this.games.find((each) => each.level === level);
            return [core.send(level.path), core.send(level.fingerprint), core.send(game && game.replay()),
                game ? game.now.lives : 0];
        });
        const ticks = this.games.reduce((sum, game) => sum + game.now.ticks, 0);
        core.exports.write_run_head(lives, extraLifeEvery);
        stages.forEach((stage) => core.exports.write_stage(...stage));
        core.exports.write_end(ticks, OUTCOMES.indexOf(outcome), last.carry.score + last.now.score);
        return core.take();
    }
}
