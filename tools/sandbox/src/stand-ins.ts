import { mailStandIn } from './mail/mail-stand-in';

export const standIns = [mailStandIn];
