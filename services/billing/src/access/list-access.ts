import type { ListQuery } from '@foothold/contracts';
import { containing, pageCountOf, rowsOfPage } from '@foothold/service-kit';
import { ILike } from 'typeorm';
import { Customer } from '../customers/customer';
import type { BillingToolkit } from '../toolkit';
import { describeAccess } from './describe-access';

export async function listAccess({ db }: BillingToolkit, { search, page }: ListQuery) {
  const match = ILike(containing(search));
  const [customers, count] = await db.manager.findAndCount(Customer, {
    where: [
      { isErased: false, email: match },
      { isErased: false, name: match },
    ],
    order: { email: 'ASC', id: 'ASC' },
    ...rowsOfPage(page),
  });

  return { items: await describeAccess(db.manager, customers), pageCount: pageCountOf(count) };
}
