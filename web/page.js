// The page: its figures, and the card that lies over the maze between games.
/* global Board, Core, Game, Run, STOP, listen */
'use strict';

const MOST_HEARTS = 5;

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @param {string} text
 */
function say(id, text) {
    if (element(id).textContent !== text) {
        element(id).textContent = text;
    }
}

/**
 * @param {string} label
 * @param {() => void} act
 */
function button(label, act) {
    const made = document.createElement('button');
    made.textContent = label;
    made.addEventListener('click', act);
    return made;
}

function drawSeed() {
    return crypto.getRandomValues(new Uint32Array(1))[0];
}

class Page {
    /**
     * @param {Core} core
     * @param {Contents} contents
     */
    constructor(core, contents) {
        this.core = core;
        this.contents = contents;
        this.words = contents.words;
        this.mazes = contents.levels.filter((level) => level.rows.length > 0);
        this.board = new Board(/** @type {HTMLCanvasElement} */ (element('board')), contents.colors);
        /** @type {Run | undefined} */
        this.run = undefined;
        this.game = this.open();
        /** The first card is up, and no game has been chosen. */
        this.isWelcoming = true;
        this.isPaused = false;
        this.isAnimating = false;
        this.best = -Infinity;
    }

    /** @param {Level} [level] without one, a pack starts a run */
    open(level) {
        this.run = !level && this.contents.lives > 0 ? new Run(this.core, this.contents) : undefined;
        return this.run ? this.run.begin(this.mazes[0], drawSeed())
            : new Game(this.core, level || this.mazes[0], drawSeed());
    }

    get score() {
        return this.game.carry.score + this.game.now.score;
    }

    get scoredLevels() {
        return this.run ? this.mazes : [this.game.level];
    }

    /** Berkeley's score can fall, so it is no best until the game is over. */
    get earned() {
        const mayFall = this.scoredLevels.some((level) => level.game === 'berkeley');
        return mayFall && this.game.now.phase !== 'over' ? -Infinity : this.score;
    }

    /** The key holds fingerprints and games, so a maze that was edited starts without a best score. */
    get storageKey() {
        const prints = this.scoredLevels.map(
            ({game, fingerprint}) => (game === 'mazekit' ? fingerprint : `${game}/${fingerprint}`));
        return ['mazekit-best-1', this.run ? 'run' : 'game', this.contents.difficulty, ...prints].join(' ');
    }

    /** Where the browser refuses storage, the best lasts as long as the page. */
    keepBest() {
        this.best = Math.max(this.best, this.earned);
        try {
            const stored = parseInt(localStorage.getItem(this.storageKey) || '', 10);
            this.best = stored > this.best ? stored : this.best;
            if (Number.isFinite(this.best)) {
                localStorage.setItem(this.storageKey, `${this.best}`);
            }
        } catch (refusal) {
            console.info(refusal);
        }
    }

    /**
     * @param {string} heading
     * @param {string} text
     * @param {HTMLElement[]} buttons
     */
    showCard(heading, text, buttons) {
        say('heading', heading);
        say('text', text);
        element('buttons').replaceChildren(...buttons);
        element('levels').hidden = !this.isWelcoming || this.mazes.length < 2;
        element('card').hidden = false;
        buttons[0].focus({preventScroll: true});
        this.draw();
    }

    welcome() {
        const {name, author, text} = this.contents;
        this.game = this.open();
        this.best = -Infinity;
        this.keepBest();
        this.isPaused = false;
        this.isWelcoming = true;
        const credit = author && this.words.by.replace('%s', () => author);
        this.showCard(name, [credit, text].filter(Boolean).join('\n'),
            [button(this.words.play, () => this.start())]);
    }

    /** @param {Level} [level] */
    start(level) {
        const key = this.storageKey;
        this.game = this.open(level);
        this.best = key === this.storageKey ? this.best : -Infinity;
        this.keepBest();
        this.isWelcoming = false;
        this.resume();
    }

    saveReplay() {
        const link = document.createElement('a');
        const time = new Date().toISOString().slice(0, 19).replace(/\D/g, '');
        const name = (this.run ? this.contents.name : this.game.level.name).replace(/[^\p{L}\p{N}]+/gu, '-');
        link.href = URL.createObjectURL(new Blob([(this.run || this.game).replay()]));
        link.download = `${name}-${time}.replay`;
        link.click();
    }

    /** @param {HTMLElement} first */
    choicesAfter(first) {
        return [first, button(this.words.saveReplay, () => this.saveReplay()),
            button(this.words.menu, () => this.welcome())];
    }

    finish() {
        const {game, run, words} = this;
        const next = run && run.nextLevel;
        const isRecord = this.score > this.best;
        if (run && next) {
            this.game = run.begin(next, drawSeed());
            return;
        }
        this.keepBest();
        this.showCard(game.now.outcome === 'won' ? words.won : words.lost,
            `${words.score} ${this.score}${isRecord ? `\n${words.record}` : ''}`,
            this.choicesAfter(button(words.again, () => this.start(run ? undefined : game.level))));
    }

    get isUnderWay() {
        return !this.isWelcoming && this.game.now.phase !== 'over';
    }

    pause() {
        if (this.isUnderWay && !this.isPaused) {
            this.isPaused = true;
            this.core.exports.game_pause(true, performance.now());
            this.keepBest();
            this.showCard(this.words.paused, '',
                this.choicesAfter(button(this.words.resume, () => this.resume())));
        }
    }

    resume() {
        this.isPaused = false;
        this.core.exports.game_pause(false, performance.now());
        element('card').hidden = true;
        if (!this.isAnimating) {
            this.isAnimating = true;
            requestAnimationFrame((time) => this.animate(time));
        }
    }

    togglePause() {
        if (this.isPaused) {
            this.resume();
        } else {
            this.pause();
        }
        return this.isUnderWay;
    }

    /** @param {number} direction */
    steer(direction) {
        if (direction === STOP && (!this.game.level.canStop || this.isWelcoming || this.isPaused)) {
            return;
        }
        if (this.isWelcoming) {
            this.start();
        }
        // A key does not restart a game that is over, because it may still be held from that game.
        if (this.isUnderWay) {
            this.resume();
            this.core.exports.game_steer(direction, performance.now());
        }
    }

    /** @param {number} time */
    animate(time) {
        this.isAnimating = this.isUnderWay && !this.isPaused;
        if (this.isAnimating) {
            this.game.update(time);
            if (this.game.now.phase === 'over') {
                this.finish();
            }
            this.draw();
            requestAnimationFrame((next) => this.animate(next));
        }
    }

    draw() {
        const {game, run, words} = this;
        const {lives, fright, phase, hasExtraLife} = game.now;
        say('name', run ? `${run.games.length}/${this.mazes.length}\u2002${game.level.name}` : game.level.name);
        say('score', `${this.score}`);
        const best = Math.max(this.best, this.earned);
        say('best', Number.isFinite(best) ? `${best}` : '\u2013');
        say('rules', words[game.level.game]);
        say('keys', game.level.canStop ? words.keysAndStop : words.keys);
        say('touch', game.level.canStop ? words.touchAndStop : words.touch);
        say('lives', lives > MOST_HEARTS ? `\u25cf ${lives}` : '\u25cf'.repeat(lives) || '0');
        element('lives').setAttribute('aria-label', `${lives}`);
        const cheer = hasExtraLife && this.isUnderWay ? words.extraLife : '';
        say('message', phase === 'ready' && this.isUnderWay && !this.isPaused ? words.ready : cheer);
        element('fright').style.transform = `scaleX(${this.isUnderWay ? fright : 0})`;
        this.board.draw(game);
    }
}

async function main() {
    /** @type {Contents} */
    const contents = JSON.parse(element('contents').textContent || '');
    for (const holder of Array.from(document.querySelectorAll('[data-word]'))) {
        holder.textContent = contents.words[holder.getAttribute('data-word') || ''];
    }
    element('pause').setAttribute('aria-label', contents.words.pause);
    const page = new Page(await Core.load(contents.core), contents);
    element('mazes').append(...page.mazes.map((level) => button(level.name, () => page.start(level))));
    element('pause').addEventListener('click', () => page.togglePause());
    listen(element('stage'), (direction) => page.steer(direction), () => page.togglePause());
    document.addEventListener('visibilitychange', () => page.pause());
    window.addEventListener('blur', () => page.pause());
    window.addEventListener('resize', () => page.draw());
    page.welcome();
    requestAnimationFrame(() => performance.mark('first-frame'));
}

main();
