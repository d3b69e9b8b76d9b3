// Keys, swipes and taps. They belong to the game while it runs, and to the browser while a card is up.
/* global STOP */
/* exported listen */
'use strict';

/** By the place of a key, so that any layout steers; in the order of DIRECTIONS. */
const KEYS = [['ArrowUp', 'KeyW'], ['ArrowLeft', 'KeyA'], ['ArrowDown', 'KeyS'], ['ArrowRight', 'KeyD']];
const SHORTEST_SWIPE = 16;

/** @param {Page} page */
function listenToKeys(page) {
    /** The Space that paused must not also press Resume, which has the focus when it comes up. */
    let ownsSpace = false;
    document.addEventListener('keydown', (event) => {
        const {code, repeat} = event;
        const direction = code === 'KeyX' ? STOP : KEYS.findIndex((codes) => codes.includes(code));
        if (event.ctrlKey || event.metaKey || event.altKey) {
            return;
        }
        ownsSpace = code === 'Space' ? page.isRunning || repeat && ownsSpace : ownsSpace;
        if (direction >= 0 && page.isRunning) {
            page.steer(direction);
        } else if (['KeyP', 'Escape'].includes(code) || code === 'Space' && ownsSpace) {
            if (!repeat) {
                page.togglePause();
            }
        } else if (code === 'KeyM' && !repeat) {
            page.toggleSound();
        } else {
            return;
        }
        event.preventDefault();
    });
    document.addEventListener('keyup', (event) => {
        if (event.code === 'Space' && ownsSpace) {
            event.preventDefault();
        }
    });
}

/** @param {Page} page */
function listenToFingers(page) {
    /** @type {PointerEvent | undefined} Where the finger last turned, so that it need not be lifted. */
    let anchor;
    let isTap = false;
    document.addEventListener('pointerdown', (event) => {
        anchor = page.isRunning ? event : undefined;
        isTap = !(event.target instanceof HTMLButtonElement);
    });
    document.addEventListener('pointermove', (event) => {
        if (!anchor || event.buttons === 0 || event.pointerId !== anchor.pointerId) {
            return;
        }
        const [x, y] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
        if (Math.hypot(x, y) >= SHORTEST_SWIPE) {
            page.steer(Math.abs(x) > Math.abs(y) ? 2 + Math.sign(x) : 1 + Math.sign(y));
            anchor = event;
            isTap = false;
        }
    });
    document.addEventListener('pointerup', (event) => {
        if (anchor && event.pointerId === anchor.pointerId) {
            anchor = undefined;
            if (isTap) {
                page.steer(STOP);
            }
        }
    });
}

/** @param {Page} page */
function listen(page) {
    for (const kind of ['keydown', 'pointerup', 'click']) {
        document.addEventListener(kind, () => page.sound.wake(), {capture: true});
    }
    listenToKeys(page);
    listenToFingers(page);
}
