import { defineMessages } from '../message';

export const certificatesMessages = defineMessages({});
