import { useReducer, useState } from 'react';
import { download, readText } from '../ui/files.js';
import type { Notice } from '../ui/toast.js';
import { PRESETS, type Preset } from './presets.js';
import { fitsLimits, MAX_DAYS, MAX_STEPS, type Step } from './story.js';
import { readRules, readSave, writeSave } from './village-files.js';
import {
  openRules,
  updateWorkspace,
  type Change,
  type Workspace,
  type WorkspaceAction,
} from './workspace.js';

/** Everything that a visitor can do to the village and its rules. */
export interface WorkspaceActions {
  readonly addStep: (step: Step) => void;
  readonly clearStory: () => void;
  readonly undo: () => void;
  readonly type: (text: string) => void;
  readonly loadPreset: (preset: Preset) => void;
  readonly importRules: (file: File) => Promise<void>;
  readonly importSave: (file: File) => Promise<void>;
  readonly exportRules: () => void;
  readonly exportSave: () => void;
  readonly dismissNotice: () => void;
}

function openPreset({ name, file, text, story }: Preset): Required<Change> {
  return { story, draft: openRules(file, text, name) };
}

export function useWorkspace(): [Workspace, WorkspaceActions, Notice | undefined] {
  const [workspace, dispatch] = useReducer(updateWorkspace, PRESETS[0]!, (preset) => ({
    ...openPreset(preset),
    undos: [],
  }));
  const [notice, setNotice] = useState<Notice>();
  const { story, draft } = workspace;

  const act = (action: WorkspaceAction): void => {
    setNotice(undefined);
    dispatch(action);
  };
  const apply = (change: Change): void => act({ kind: 'change', change });

  const importFile = async (file: File, read: (text: string) => Change): Promise<void> => {
    try {
      apply(read(await readText(file)));
      setNotice({
        tone: 'success',
        title: `Imported ${file.name}.`,
        detail: 'Undo takes it back.',
      });
    } catch (error) {
      const title = `Could not import ${file.name}. Nothing has changed.`;
      setNotice({ tone: 'error', title, detail: (error as Error).message });
    }
  };
  const exportFile = (name: string, text: string, caveat: string): void => {
    download(name, text);
    if (draft.mistakes.length === 0) setNotice(undefined);
    else setNotice({ tone: 'warning', title: 'The rules have mistakes.', detail: caveat });
  };

  const actions: WorkspaceActions = {
    addStep(step) {
      const steps = [...story.steps, step];
      if (fitsLimits(steps)) return apply({ story: { ...story, steps } });
      const detail = `It holds ${MAX_DAYS} days and ${MAX_STEPS} steps. Undo, or clear it.`;
      setNotice({ tone: 'warning', title: 'The story is full.', detail });
    },
    clearStory: () => apply({ story: { ...story, steps: [] } }),
    undo: () => act({ kind: 'undo' }),
    type: (text) => act({ kind: 'type', text }),
    loadPreset: (preset) => apply(openPreset(preset)),
    importRules: (file) => importFile(file, (text) => ({ draft: readRules(file.name, text) })),
    importSave: (file) => importFile(file, (text) => readSave(text, draft.good.rules)),
    exportRules: () =>
      exportFile(draft.file, draft.text, 'The file has them too, so a game will refuse it.'),
    exportSave: () =>
      exportFile(
        'village.json',
        writeSave(story, draft),
        'The save has the last good rules instead.',
      ),
    dismissNotice: () => setNotice(undefined),
  };
  return [workspace, actions, notice];
}
