export { alternationOf } from './alternation-of.ts';
export { findTemplates, type FoundTemplate, type TemplateOptions } from './find.ts';
export { pagePattern, recordPattern, type Pattern as TemplatePattern, type Slot as TemplateSlot } from './pattern.ts';
export { pickOf, principalParts, type PeakPick } from './pick.ts';
export { recordSpans } from './record-spans.ts';
export { fitSites, siteOf, type SitesModel } from './sites.ts';
