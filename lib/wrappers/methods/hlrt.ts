import { classMethod } from '../delimiters/class-method.ts';

export default classMethod('hlrt');
