export const NOTICES_FILE = 'notices.txt';

/** What a page holds until the end of a build, when the lists that replace them are known. */
export const PLACEHOLDERS = {
  artists: '<li>A built site lists the artists here.</li>',
  packages: '<li>A built site lists the packages here.</li>',
};
