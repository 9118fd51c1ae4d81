import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** What became of one mail. Its text is not kept. */
@Entity('mail_records')
export class MailRecord {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' }) id!: number;
  @Column('text') email!: string;
  @Column('text') subject!: string;
  @Column('text') status!: 'sent' | 'refused';
  /** The mail server's words. */
  @Column('text', { nullable: true }) refusal!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
