// Keys, swipes and taps, as directions, stops and pauses.
/* global STOP */
/* exported listen */
'use strict';

/** By the place of a key, so that any layout steers; in the order of DIRECTIONS. */
const KEYS = [['ArrowUp', 'KeyW'], ['ArrowLeft', 'KeyA'], ['ArrowDown', 'KeyS'], ['ArrowRight', 'KeyD']];
const SHORTEST_SWIPE = 16;

/**
 * @param {HTMLElement} area where a finger steers
 * @param {(direction: number) => void} steer
 * @param {() => boolean} pause false leaves the key to the button that has the focus
 */
function listen(area, steer, pause) {
    document.addEventListener('keydown', (event) => {
        const direction = KEYS.findIndex((codes) => codes.includes(event.code));
        if (event.ctrlKey || event.metaKey || event.altKey) {
            return;
        }
        if (direction >= 0) {
            steer(direction);
            event.preventDefault();
        } else if (event.code === 'KeyX') {
            steer(STOP);
        } else if (['KeyP', 'Escape', 'Space'].includes(event.code) && !event.repeat && pause()) {
            event.preventDefault();
        }
    });

    /** @type {PointerEvent | undefined} Where the finger last turned, so that it need not be lifted. */
    let anchor;
    let isTap = false;
    area.addEventListener('pointerdown', (event) => {
        anchor = event;
        isTap = event.target instanceof HTMLCanvasElement;
    });
    area.addEventListener('pointermove', (event) => {
        if (!anchor || event.buttons === 0 || event.pointerId !== anchor.pointerId) {
            return;
        }
        const [x, y] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
        if (Math.hypot(x, y) >= SHORTEST_SWIPE) {
            steer(Math.abs(x) > Math.abs(y) ? 2 + Math.sign(x) : 1 + Math.sign(y));
            anchor = event;
            isTap = false;
        }
    });
    document.addEventListener('pointerup', () => {
        if (anchor && isTap) {
            steer(STOP);
        }
        anchor = undefined;
    });
}
