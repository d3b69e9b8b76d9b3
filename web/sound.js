// The game's sounds, each a few notes from an oscillator.
/* exported Sound */
'use strict';

const MUTE_KEY = 'mazekit-mute-1';

/**
 * Pitches count semitones from the A of 440 Hz, and each note slides by `slide` of them.
 * @type {Record<string, {wave: OscillatorType, seconds: number, pitches: number[], slide?: number}>}
 */
const TUNES = {
    ready: {wave: 'triangle', seconds: 0.13, pitches: [-7, 0, -2, 5, 3, 7, 10]},
    coin: {wave: 'triangle', seconds: 0.06, pitches: [3], slide: 4},
    cherry: {wave: 'sine', seconds: 0.07, pitches: [15, 19, 22]},
    power: {wave: 'sawtooth', seconds: 0.16, pitches: [-21, -16], slide: 12},
    ghost: {wave: 'square', seconds: 0.3, pitches: [-9], slide: 26},
    caught: {wave: 'sawtooth', seconds: 0.2, pitches: [2, -4, -11, -19], slide: -3},
    extraLife: {wave: 'sine', seconds: 0.1, pitches: [12, 19, 24, 19, 24]},
    cleared: {wave: 'triangle', seconds: 0.11, pitches: [3, 7, 10, 15, 14, 15]},
    triumph: {wave: 'square', seconds: 0.16, pitches: [-2, 3, 5, 10, 7, 12, 10, 15, 14, 17, 22, 22]},
};

class Sound {
    /** @param {Store} store */
    constructor(store) {
        this.store = store;
        this.isMuted = store.get(MUTE_KEY) !== '';
        /** @type {AudioContext | undefined} */
        this.audio = undefined;
        /** @type {GainNode | undefined} */
        this.volume = undefined;
    }

    /** Browsers allow sound only from within a key press or a tap. */
    wake() {
        if (!this.isMuted && !this.audio && window.AudioContext) {
            this.audio = new AudioContext();
            this.volume = new GainNode(this.audio);
            this.volume.connect(this.audio.destination);
        }
        // A machine without a sound card rejects this, and the game goes on in silence.
        this.audio?.resume().catch(console.info);
    }

    toggle() {
        this.isMuted = !this.isMuted;
        this.store.set(MUTE_KEY, this.isMuted ? 'yes' : '');
        this.wake();
        if (this.volume) {
            this.volume.gain.value = this.isMuted ? 0 : 1;
        }
    }

    /**
     * @param {string} name nothing sounds for one that has no tune
     * @param {number} shift in semitones
     */
    play(name, shift = 0) {
        const {audio, volume} = this;
        if (!audio || !volume || this.isMuted || !TUNES[name]) {
            return;
        }
        const {wave, seconds, pitches, slide = 0} = TUNES[name];
        const voice = new OscillatorNode(audio, {type: wave});
        const envelope = new GainNode(audio, {gain: 0});
        /** @type {(pitch: number) => number} */
        const hertz = (pitch) => 440 * 2 ** ((pitch + shift) / 12);
        pitches.forEach((pitch, index) => {
            const start = audio.currentTime + index * seconds;
            voice.frequency.setValueAtTime(hertz(pitch), start);
            voice.frequency.exponentialRampToValueAtTime(hertz(pitch + slide), start + seconds * 0.95);
            envelope.gain.setValueAtTime(0, start);
            // The two harsh waves sound much louder than the others at the same level.
            envelope.gain.linearRampToValueAtTime(['sine', 'triangle'].includes(wave) ? 0.2 : 0.06, start + 0.008);
            envelope.gain.linearRampToValueAtTime(0, start + seconds * 0.95);
        });
        voice.connect(envelope).connect(volume);
        voice.start();
        voice.stop(audio.currentTime + pitches.length * seconds);
    }
}
