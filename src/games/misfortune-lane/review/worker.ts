import { bots, game, judge } from '#machines/misfortune-lane/review/index.ts';
import { serveReviews } from '#src/play/review/serve-reviews.ts';

serveReviews({ game, bots, judge });
