import * as library from 'grudgebook';

/** What immer makes of state inside a Redux Toolkit reducer: nothing in it is readonly. */
type Draft<State> = State extends object
  ? { -readonly [Key in keyof State]: Draft<State[Key]> }
  : State;

const store = <Save>(save: Save, keep: (save: Save) => Draft<Save>) => keep(save);

store(new library.MemoryTracker().toJSON(), (save) => save);
store(new library.HabitTracker().toJSON(), (save) => save);
store(new library.MovePredictor().toJSON(), (save) => save);
store(new library.Tactician({ ai: new library.BossAI() }).toJSON(), (save) => save);
store(new library.NpcMemory().toJSON(), (save) => save);
store(new library.Community().toJSON(), (save) => save);
store(library.createRandom(1).toJSON(), (save) => save);
// @ts-expect-error a frozen list is no draft
store(new library.NpcMemory().memories, (list) => list);
