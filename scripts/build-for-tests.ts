import { buildTestedSite } from './build-site.ts';

buildTestedSite();
