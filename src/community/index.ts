export type {
  CommunityOptions,
  MemberOptions,
  ReputationQuery,
  Telling,
  Tie,
  TieOptions,
} from './community-options.js';
export type { CommunitySave, DeedCopySave, DeedSave, MemberSave } from './save-types.js';
export { Community } from './community.js';
