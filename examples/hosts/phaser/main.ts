import { CANVAS, Game } from 'phaser';
import { MarketScene } from './market-scene.js';
import { load, playthrough, save } from './playthrough.js';

// A damaged save throws here, before anything can write over it.
load();
// Fires on a reload, and when a phone puts the page away.
document.addEventListener('visibilitychange', save);

const market = new MarketScene();
new Game({ type: CANVAS, width: 520, height: 120, scene: market, audio: { noAudio: true } });

// A paused scene gets no input, so the page listens for this key.
addEventListener('keyup', ({ key }) => {
  if (key !== 'p') return;
  if (market.scene.isPaused()) market.scene.resume();
  else market.scene.pause();
});

// For the browser's console, and the test.
Object.assign(window, { market, playthrough });
