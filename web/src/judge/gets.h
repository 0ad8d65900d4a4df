// Linked into a program that names gets, which the judge's library still has and this one lacks.

#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) char *gets(char *line) {
  char *end = line;
  int letter = getchar();
  if (letter == EOF) return NULL;
  for (; letter != EOF && letter != '\n'; letter = getchar()) *end++ = (char)letter;
  *end = '\0';
  return line;
}
