import type { Lexicon } from './lexicon';
import type { Match } from './rank-places';
import type { Idea } from './read-question';

// These figures were fitted to content/tutor/tuning-questions.yaml.
const phraseEvidence = 0.6;
const shareIfOnlyInChapter = 0.8;
const doubtOf = { elsewhereInCourse: 0.35, nowhereInCourse: 1.3 };
// People tell a story around their question, so each further stray word counts for less.
const fading = 0.5;
const keyTerm = 0.9;
const margins = { withKeyTerm: 0.6, withPlainWordsOnly: 1.1 };

/**
 * Whether a match answers the question, or only shares a word with it. The course's key terms
 * speak for it, and rare words that the course never uses speak against.
 */
export function isCovered(ideas: Idea[], match: Match, lexicon: Lexicon): boolean {
  const keynessOf = ({ terms }: Idea) => Math.max(0, ...terms.map(lexicon.keynessOf));
  const found = match.chapterIdeas;

  const evidence = found
    .map((idea) => keynessOf(idea) * (match.fields.has(idea) ? 1 : shareIfOnlyInChapter))
    .reduce((sum, next) => sum + next, match.hasPhrase ? phraseEvidence : 0);

  const doubt = ideas
    .filter((idea) => !found.includes(idea))
    .map(
      ({ terms, rarity }) =>
        rarity * (terms[0] ? doubtOf.elsewhereInCourse : doubtOf.nowhereInCourse),
    )
    .sort((a, b) => b - a)
    .reduce((sum, next, at) => sum + next * fading ** at, 0);

  const hasKeyTerm = found.some((idea) => keynessOf(idea) >= keyTerm);
  return evidence - doubt >= (hasKeyTerm ? margins.withKeyTerm : margins.withPlainWordsOnly);
}
