import { bots, game, judge } from '#machines/avel/review/index.ts';
import { serveReviews } from '#src/play/review/serve-reviews.ts';

serveReviews({ game, bots, judge });
