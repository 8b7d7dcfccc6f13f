import { CircleHelp, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { ImportButton } from '../../ui/import-button.js';
import { Panel } from '../../ui/panel.js';
import type { Actions } from '../actions.js';
import { KeysDialog } from './keys-dialog.js';
import type { Remark } from './remarks.js';
import { RulesEditor } from './rules-editor.js';
import './rules.css';

interface RulesPanelProps {
  readonly text: string;
  readonly remarks: readonly Remark[];
  readonly actions: Actions;
}

export function RulesPanel({ text, remarks, actions }: RulesPanelProps): ReactNode {
  const [isHelping, setHelping] = useState(false);
  return (
    <Panel
      title="Tune the rules"
      step={4}
      className="rules-panel"
      actions={
        <Button className="small" onClick={() => setHelping(true)}>
          <CircleHelp /> What the keys mean
        </Button>
      }
    >
      <RulesEditor text={text} remarks={remarks} onType={actions.typeRules} />
      <div className="pair">
        <ImportButton label="Import rules" onFile={actions.importRules} />
        <Button onClick={actions.exportRules}>
          <Download /> Export rules
        </Button>
      </div>
      {isHelping && <KeysDialog onClose={() => setHelping(false)} />}
    </Panel>
  );
}
