export type {
  Belief,
  CommunityOptions,
  Information,
  List,
  MemberOptions,
  NewMemberOptions,
  PardonFilter,
  PardonOptions,
  ReputationQuery,
  Revelation,
  Telling,
  Tie,
  TieOptions,
  Witness,
} from './community-options.js';
export type { CommunitySave, DeedCopySave, DeedSave, MemberSave, ViewSave } from './save-types.js';
export type { Pardon } from './deed.js';
export { Community } from './community.js';
