import { bots, game, judge } from '#machines/rush-out/review/index.ts';
import { serveReviews } from '#src/play/review/serve-reviews.ts';

serveReviews({ game, bots, judge });
