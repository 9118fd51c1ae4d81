import type { QuestionBank, QuestionBanks } from '@foothold/contracts';
import { ButtonLink, EmptyState } from '@foothold/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Loaded } from '../shared/loaded';
import { banksPath } from './paths';
import { useBanks } from './use-banks';

interface WithBankProps {
  children: (bank: QuestionBank, banks: QuestionBanks) => ReactNode;
}

/** Loads the bank that the address names. */
export function WithBank({ children }: WithBankProps) {
  const params = useParams();
  return (
    <Loaded query={useBanks()}>
      {(banks) => {
        const bank = banks.items.find(({ id }) => id === params.bank);
        return bank ? children(bank, banks) : notFound;
      }}
    </Loaded>
  );
}

const notFound = (
  <EmptyState
    titleAs="h1"
    title="There is no such exam or quiz"
    action={<ButtonLink to={banksPath}>All questions</ButtonLink>}
  />
);
