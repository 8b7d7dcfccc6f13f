const play = require('./scene.cjs');

play(require('grudgebook'));
