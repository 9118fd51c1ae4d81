import { hindiTermOf, isHindiTerm, termsOf } from '../language/terms';
import type { Idea } from './read-question';
import type { Vocabulary } from './read-vocabulary';

const emphasis = { synonym: 0.8, general: 0.2 };

/** Finds the vocabulary's phrases in a question, whatever the order and form of their words. */
export function buildPhraseBook({ synonyms, general, forSupport }: Vocabulary) {
  const entries = Object.entries(synonyms).map(([name, others]) => ({
    terms: termsOf(name),
    phrases: others.map(termsOf),
  }));
  const generalTerms = general.flatMap(termsOf);
  const supportPhrases = forSupport.map(termsOf);

  return {
    isForSupport: (ideas: Idea[]) => supportPhrases.some((phrase) => find(phrase, ideas)),

    /** Adds the course's own name for whatever the learner calls by another. */
    translate(ideas: Idea[]): Idea[] {
      const understood = new Set<Idea>();
      const added = new Set<string>();
      for (const { terms, phrases } of entries) {
        const found = phrases.flatMap((phrase) => find(phrase, ideas) ?? []);
        for (const idea of found) understood.add(idea);
        if (found.length > 0) for (const term of terms) added.add(term);
      }

      // Hindi stems go by sound, so a name that has been understood would only match by accident.
      const kept = ideas
        .filter((idea) => !understood.has(idea) || !idea.terms.every(isHindiTerm))
        .map((idea) =>
          generalTerms.some((term) => means(idea, term))
            ? { ...idea, emphasis: emphasis.general }
            : idea,
        );
      const synonyms = [...added]
        .filter((term) => !kept.some(({ terms }) => terms.includes(term)))
        .map((term) => ({ terms: [term], typed: term, rarity: 0.5, emphasis: emphasis.synonym }));
      return [...kept, ...synonyms];
    },
  };
}

const means = ({ typed, terms }: Idea, term: string) =>
  [typed, hindiTermOf(typed), ...terms].includes(term);

function find(phrase: string[], ideas: Idea[]): Idea[] | undefined {
  const found = phrase.flatMap((term) => ideas.find((idea) => means(idea, term)) ?? []);
  return found.length > 0 && found.length === phrase.length ? found : undefined;
}
