// What the page remembers. Where the browser refuses storage, that lasts as long as the page.
/* exported Store */
'use strict';

class Store {
    constructor() {
        /** @type {Map<string, string>} What the browser has refused to take. */
        this.refused = new Map();
        this.isBlocked = false;
        this.set('mazekit-probe', 'x');
        this.set('mazekit-probe', '');
    }

    /**
     * @param {string} key
     * @returns {string} empty if there is nothing
     */
    get(key) {
        try {
            return this.refused.get(key) ?? localStorage.getItem(key) ?? '';
        } catch (refusal) {
            return '';
        }
    }

    /**
     * @param {string} key
     * @param {string} value empty to remove it
     */
    set(key, value) {
        try {
            if (value) {
                localStorage.setItem(key, value);
            } else {
                localStorage.removeItem(key);
            }
            this.refused.delete(key);
        } catch (refusal) {
            this.refused.set(key, value);
            this.isBlocked = true;
        }
    }
}
