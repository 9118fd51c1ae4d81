import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Deleted with its message. */
@Entity('contact_replies')
export class ContactReply {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') messageId!: string;
  @Column('text') text!: string;
  /** The administrator's address. */
  @Column('text') author!: string;
  @Column('timestamptz') createdAt!: Date;
}
