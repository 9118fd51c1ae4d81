/** True for an option's `text` that makes sense only at the end, such as "None of the above". */
export const staysLastSql = `text ~* '^(all|none|both|neither) of (the above|these)'`;
