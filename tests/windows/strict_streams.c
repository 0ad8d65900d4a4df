/* Stands before a solution. Like MSYS and Cygwin programs, it cannot use a handle that only appends. */

#include <stdlib.h>
#include <windows.h>
#include <winternl.h>

static void need_plain_writing(DWORD stream) {
  PUBLIC_OBJECT_BASIC_INFORMATION about = {0};
  NtQueryObject(GetStdHandle(stream), ObjectBasicInformation, &about, sizeof about, NULL);
  if (!(about.GrantedAccess & FILE_WRITE_DATA)) exit(3);
}

__attribute__((constructor)) static void check_streams(void) {
  need_plain_writing(STD_OUTPUT_HANDLE);
  need_plain_writing(STD_ERROR_HANDLE);
}
