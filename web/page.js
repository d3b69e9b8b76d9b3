// The page: its figures, and the card that lies over the maze between games.
/* global Attempt, Board, Core, Sound, Store, listen, unpack */
'use strict';

const MOST_HEARTS = 5;
const CONFETTI = 70;
/** In milliseconds. A browser that crashes or is killed gives no chance to save. */
const SAVING_INTERVAL = 2000;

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
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
function make(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
function button(label, act) {
    const made = make('button', label);
    made.addEventListener('click', act);
    return made;
}

/**
 * While the game runs nothing zooms, and a zoom from before is undone. A card zooms as any page does.
 * @param {boolean} isRunning
 */
function holdScreen(isRunning) {
    document.documentElement.classList.toggle('running', isRunning);
    element('viewport').setAttribute('content',
        `width=device-width, initial-scale=1, viewport-fit=cover${isRunning ? ', maximum-scale=1' : ''}`);
    element('card').hidden = isRunning;
    element('confetti').replaceChildren();
    element('tally').replaceChildren();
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
        this.store = new Store();
        this.sound = new Sound(this.store);
        this.board = new Board(/** @type {HTMLCanvasElement} */ (element('board')), contents.colors);
        this.attempt = this.open();
        this.view = this.board.draw(this.attempt.game);
        /** @type {'welcome' | 'running' | 'paused' | 'over'} Each but one has its card. */
        this.state = 'welcome';
        this.frame = 0;
        this.savedAt = 0;
    }

    get isRunning() {
        return this.state === 'running';
    }

    /** @param {Level} [level] */
    open(level) {
        return new Attempt(this.core, this.contents, this.store, level);
    }

    /**
     * @param {'welcome' | 'paused' | 'over'} state
     * @param {string} heading
     * @param {(string | false | undefined)[]} lines
     * @param {HTMLElement[]} buttons
     */
    showCard(state, heading, lines, buttons) {
        this.state = state;
        this.core.exports.game_pause(true, performance.now());
        cancelAnimationFrame(this.frame);
        holdScreen(false);
        say('heading', heading);
        say('text', lines.filter(Boolean).join('\n'));
        say('warning', this.store.isBlocked ? this.words.noStorage : '');
        element('buttons').replaceChildren(...buttons);
        element('levels').hidden = state !== 'welcome' || this.attempt.mazes.length < 2;
        element('card').scrollTop = 0;
        buttons[0].focus({preventScroll: true});
        this.draw();
    }

    welcome() {
        const {words, contents: {name, author, text, difficulty}} = this;
        const saved = this.open();
        const hasSaved = saved.restore();
        this.attempt = hasSaved ? saved : this.open();
        const start = button(hasSaved ? words.anew : words.play, () => this.start());
        this.showCard('welcome', name, [author && words.by.replace('%s', () => author), text, words[difficulty]],
            hasSaved ? [button(words.continue, () => this.resume()), start] : [start]);
    }

    /** @param {Level} [level] */
    start(level) {
        this.attempt = this.open(level);
        this.sound.play('ready');
        this.resume();
    }

    saveReplay() {
        const {run, game} = this.attempt;
        const link = document.createElement('a');
        const time = new Date().toISOString().slice(0, 19).replace(/\D/g, '');
        const words = (run ? this.contents.name : game.level.name).match(/[\p{L}\p{N}]+/gu) || ['game'];
        link.href = URL.createObjectURL(new Blob([(run || game).replay()]));
        link.download = `${words.join('-')}-${time}.replay`;
        link.click();
    }

    /** @param {HTMLElement} first */
    choicesAfter(first) {
        return [first, button(this.words.saveReplay, () => this.saveReplay()),
            button(this.words.menu, () => this.welcome())];
    }

    /** @param {Run} run */
    celebrate(run) {
        this.sound.play('triumph');
        element('tally').append(...run.games.map(
            ({level, now}) => make('tr', make('td', level.name), make('td', `${now.score}`))));
        element('confetti').append(...Array.from({length: CONFETTI}, (unused, index) => {
            const piece = make('i');
            Object.assign(piece.style, {
                left: `${100 * Math.random()}%`,
                background: this.contents.colors['@5678'[index % 5]],
                animationDelay: `${2 * Math.random()}s`,
            });
            return piece;
        }));
    }

    finish() {
        const {attempt, words} = this;
        const isWon = attempt.game.now.outcome === 'won';
        const wonRun = isWon ? attempt.run : undefined;
        attempt.save();
        this.showCard('over', words[wonRun ? 'wonPack' : isWon ? 'won' : 'lost'],
            [`${words.score} ${attempt.score}`, attempt.isRecord && words.record],
            this.choicesAfter(button(words.again, () => this.start(attempt.level))));
        if (wonRun) {
            this.celebrate(wonRun);
        }
    }

    pause() {
        if (this.isRunning) {
            this.attempt.save();
            this.showCard('paused', this.words.paused, [],
                this.choicesAfter(button(this.words.resume, () => this.resume())));
        }
    }

    resume() {
        this.core.exports.game_pause(false, performance.now());
        this.state = 'running';
        holdScreen(true);
        this.frame = requestAnimationFrame((time) => this.animate(time));
    }

    togglePause() {
        if (this.state === 'paused') {
            this.resume();
        } else {
            this.pause();
        }
    }

    toggleSound() {
        this.sound.toggle();
        this.draw();
    }

    /** @param {number} direction on the screen */
    steer(direction) {
        if (this.isRunning) {
            this.core.exports.game_steer(this.view.turn(direction, 1), performance.now());
        }
    }

    /** @param {number} time */
    animate(time) {
        const {attempt} = this;
        const {phase} = attempt.game.now;
        attempt.game.update(time);
        const {events, coinsLeft} = attempt.game.now;
        for (const event of events) {
            // Coins climb and fall in turn, so that a row of them does not drone.
            this.sound.play(event, event === 'coin' ? [0, 2, 5, 2][coinsLeft % 4] : 0);
        }
        if (phase !== 'cleared' && attempt.game.now.phase === 'cleared') {
            this.sound.play('cleared');
        }
        if (attempt.isOver && !attempt.advance()) {
            this.finish();
            return;
        }
        if (time - this.savedAt > SAVING_INTERVAL) {
            this.savedAt = time;
            attempt.save();
        }
        this.draw();
        this.frame = requestAnimationFrame((next) => this.animate(next));
    }

    draw() {
        const {words, isRunning, attempt: {game, run, mazes, score, bestSoFar}} = this;
        const {lives, fright, phase, hasExtraLife, coinsLeft, actors: [player]} = game.now;
        const title = run ? `${run.games.length}/${mazes.length}\u2002${game.level.name}` : game.level.name;
        say('name', hasExtraLife && isRunning ? words.extraLife : title);
        say('score', `${score}`);
        say('best', Number.isFinite(bestSoFar) ? `${bestSoFar}` : '\u2013');
        say('coins', `${coinsLeft}`);
        say('rules', [words[game.level.game], words[this.contents.difficulty]].filter(Boolean).join(' '));
        say('keys', game.level.canStop ? words.keysAndStop : words.keys);
        say('touch', game.level.canStop ? words.touchAndStop : words.touch);
        say('lives', lives > MOST_HEARTS ? `\u25cf ${lives}` : '\u25cf'.repeat(lives) || '0');
        say('message', phase === 'ready' && isRunning ? words.ready : '');
        element('lives').setAttribute('aria-label', `${lives}`);
        element('mute').setAttribute('aria-pressed', `${this.sound.isMuted}`);
        element('fright').style.transform = `scaleX(${isRunning ? fright : 0})`;
        this.view = this.board.draw(game);
        element('message').classList.toggle('low', this.view.pixelOf(player.x, player.y)[1] < this.view.room[1] * 0.45);
    }
}

async function main() {
    /** @type {[Core, Contents]} */
    const [core, contents] = await Promise.all([Core.load(), unpack('contents').json()]);
    for (const holder of Array.from(document.querySelectorAll('[data-word]'))) {
        holder.textContent = contents.words[holder.getAttribute('data-word') || ''];
    }
    const page = new Page(core, contents);
    element('mazes').append(...page.attempt.mazes.map((level) => button(level.name, () => page.start(level))));
    for (const id of ['pause', 'mute']) {
        element(id).setAttribute('aria-label', contents.words[id]);
    }
    element('pause').addEventListener('click', () => page.togglePause());
    element('mute').addEventListener('click', () => page.toggleSound());
    listen(page);
    document.addEventListener('visibilitychange', () => page.pause());
    window.addEventListener('pagehide', () => page.pause());
    window.addEventListener('blur', () => page.pause());
    window.addEventListener('resize', () => page.draw());
    page.welcome();
    requestAnimationFrame(() => performance.mark('first-frame'));
}

main();
