/*:
 * @plugindesc Townsfolk who remember. List it below grudgebook.global.js.
 * @help Variable 1 is the day. In a script command:
 *   $town.witness({ type: 'steal', actor: 'player' }, ['merchant']);
 *   $gameVariables.setValue(2, $town.get('guard').getAttitude({ actor: 'player' }));
 */
/* global grudgebook, DataManager, $gameVariables, $town, window */
(() => {
  const { Community, NpcRules } = grudgebook;
  const rules = new NpcRules({ types: { steal: { weight: -16, fade: { halfLife: 7 } } } });
  const { createGameObjects, makeSaveContents, extractSaveContents } = DataManager;

  // Runs for a new game, and before each load.
  DataManager.createGameObjects = function () {
    createGameObjects.call(this);
    window.$town = new Community({ rules, clock: () => $gameVariables.value(1) });
    $town.add('merchant');
    $town.add('guard');
    $town.connect('merchant', 'guard');
  };

  DataManager.makeSaveContents = function () {
    // As text, because the engine writes marks of its own into the objects that it saves.
    return Object.assign(makeSaveContents.call(this), { town: JSON.stringify($town) });
  };
  DataManager.extractSaveContents = function (contents) {
    extractSaveContents.call(this, contents); // first, since it restores the clock
    if (contents.town) $town.restore(JSON.parse(contents.town));
  };
})();
