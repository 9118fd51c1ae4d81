import type { Queryable } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';

/** What one feature holds on a person: how to hand it over, and how to delete it. */
export interface UserData {
  /** Its key in the reply of `my-data`. */
  name: string;
  read(db: Queryable, userId: string): Promise<unknown>;
  erase(tx: EntityManager, userId: string): Promise<unknown>;
}
