// A size has 32 bits here, and 64 on the judge. The two agree until one is npos or has gone below zero,
// and is then put into 64 bits. The checked build reports that, so that the program is not blamed for it.

import { WIDENED } from "./imports";

/** No real size is this close to 2^32. */
const NEAR_ZERO = -(1 << 28);

const CHECK = `
declare void @${WIDENED}()
define internal i64 @__kraj_widen(i32 %size) {
  %wrapped = icmp uge i32 %size, ${NEAR_ZERO}
  br i1 %wrapped, label %report, label %done
report:
  call void @${WIDENED}()
  br label %done
done:
  %wide = zext i32 %size to i64
  ret i64 %wide
}
`;

/** Checks each widening in one function's LLVM assembly. */
export function checkingWidenings(body: string): string {
  return body.replace(/ = zext i32 (%[\w.]+) to i64/g, " = call i64 @__kraj_widen(i32 $1)");
}

export function withTheCheck(assembly: string): string {
  return assembly + CHECK;
}
