const pageSize = 25;

export const rowsOfPage = (page: number) => ({ skip: (page - 1) * pageSize, take: pageSize });

export const pageCountOf = (rowCount: number) => Math.ceil(rowCount / pageSize);

/** A LIKE pattern in which `%` and `_` of the search are ordinary characters. */
export const containing = (search: string) => `%${search.replace(/[\\%_]/g, '\\$&')}%`;
