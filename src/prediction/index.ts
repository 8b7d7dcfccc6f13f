export { MovePredictor } from './move-predictor.js';
export type { MovePredictorOptions, MovePredictorSave, ObservedRound } from './move-predictor.js';
export type { Prediction } from './prediction.js';
