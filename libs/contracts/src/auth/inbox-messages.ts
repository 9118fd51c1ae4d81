import { defineMessages } from '../message';

export const inboxMessages = defineMessages({});
