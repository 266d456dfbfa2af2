import { gameError, type Refusal } from '../../../core/contract.js';
import { errors, type ErrorCode } from '../../contract.js';

export function refuse(refusal: Refusal<ErrorCode>): never {
  throw gameError(refusal, errors);
}
