/** The most bytes that a first visit to each page may download, video aside. */
export const budgets = {
  landing: 220_000,
  login: 220_000,
  dashboard: 250_000,
  lesson: 400_000,
  adminOverview: 220_000,
};
