import type { Report } from '#machines/rush-out/companion/reports.ts';
import type { Choice } from '#src/companion/guide.ts';

export const goOn = (label: string): Choice<Report> => ({ label, report: { type: 'next' } });

export const skip = (label: string): Choice<Report> => ({ label, report: { type: 'skip' } });
