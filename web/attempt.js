// One go at a maze or at a whole pack, with its best score and its saved copy.
/* global Game, Run */
/* exported Attempt */
'use strict';

function drawSeed() {
    return crypto.getRandomValues(new Uint32Array(1))[0];
}

class Attempt {
    /**
     * @param {Core} core
     * @param {Contents} contents
     * @param {Store} store
     * @param {Level} [level] one maze of a pack, in place of the run. Such a game is not saved.
     */
    constructor(core, contents, store, level) {
        this.core = core;
        this.contents = contents;
        this.store = store;
        this.level = level;
        this.mazes = level ? [level] : contents.levels.filter(({rows}) => rows.length > 0);
        this.run = !level && contents.lives > 0 ? new Run(core, contents) : undefined;
        this.game = this.begin(drawSeed());
        /** The best score, as it was last read or stored. */
        this.best = this.readBest();
        /** The best score from before this attempt, which may have raised it since. */
        this.toBeat = this.best;
    }

    /** @param {number} seed */
    begin(seed) {
        const {run} = this;
        return run ? run.begin(/** @type {Level} */ (run.nextLevel), seed) : new Game(this.core, this.mazes[0], seed);
    }

    /** Goes on to the run's next maze, and returns whether there was one. */
    advance() {
        const goesOn = Boolean(this.run && this.run.nextLevel);
        this.game = goesOn ? this.begin(drawSeed()) : this.game;
        return goesOn;
    }

    get score() {
        return this.game.carry.score + this.game.now.score;
    }

    get isOver() {
        return this.game.now.phase === 'over';
    }

    /** Berkeley's score can fall, so it is no best until the game is over. */
    get bestSoFar() {
        const mayFall = this.mazes.some(({game}) => game === 'berkeley');
        return mayFall && !this.isOver ? this.best : Math.max(this.best, this.score);
    }

    get isRecord() {
        return this.score > this.toBeat && this.score >= this.best;
    }

    /**
     * A key holds fingerprints and games, so a maze that was edited starts afresh.
     * @param {string} format
     */
    keyOf(format) {
        const prints = this.mazes.map(
            ({game, fingerprint}) => (game === 'mazekit' ? fingerprint : `${game}/${fingerprint}`));
        return [format, this.run ? 'run' : 'game', this.contents.difficulty, ...prints].join(' ');
    }

    readBest() {
        const stored = parseInt(this.store.get(this.keyOf('mazekit-best-1')), 10);
        return Number.isNaN(stored) ? -Infinity : stored;
    }

    /** Stores the best score and the games so far. Before the first tick, an older saved copy stays. */
    save() {
        const games = this.run ? this.run.games : [this.game];
        if (games[0].now.ticks === 0) {
            return;
        }
        // Another tab may have stored a better score in the meantime.
        this.best = Math.max(this.bestSoFar, this.readBest());
        if (Number.isFinite(this.best)) {
            this.store.set(this.keyOf('mazekit-best-1'), `${this.best}`);
        }
        if (!this.level) {
            const saved = {toBeat: this.toBeat, replays: games.map((game) => game.replay())};
            this.store.set(this.keyOf('mazekit-saved-1'), this.isOver ? '' : JSON.stringify(saved));
        }
    }

    /** Becomes the saved attempt, and returns whether there was one. If not, this is not to be used. */
    restore() {
        try {
            /** @type {{toBeat: number | null, replays: string[]}} */
            const {toBeat, replays} = JSON.parse(this.store.get(this.keyOf('mazekit-saved-1')));
            this.run?.games.pop();
            for (const replay of replays) {
                this.game = Game.restore(replay, (seed) => this.begin(seed));
            }
            // JSON has null for the minus infinity of no best at all.
            this.toBeat = toBeat ?? -Infinity;
            return replays.length > 0;
        } catch (problem) {
            return false;
        }
    }
}
