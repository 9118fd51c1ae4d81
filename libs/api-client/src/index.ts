export { ApiError, hasErrorCode, messageOf, refusalOr } from './api-error';
export { publicApi, send, type Api, type UntypedInput } from './send';
