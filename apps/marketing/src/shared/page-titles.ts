/** The server's `<title>` and the browser's must agree. The other pages' titles are in the copy. */
export const pageTitles = { enroll: 'Enroll', notFound: 'Page not found' };
