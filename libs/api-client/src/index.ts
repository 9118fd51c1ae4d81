export { ApiError, hasErrorCode, messageOf } from './api-error';
export { publicApi, send, type Api, type UntypedInput } from './send';
