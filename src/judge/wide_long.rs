//! In WebAssembly a `long` has 32 bits, and on the judge 64. So C and C++ are built with `long long`.

use regex_lite::Captures;

use super::source::regex;

/// Every line stays where it was.
pub fn with_wide_longs(text: &str) -> String {
    let pieces = regex(concat!(
        r#"(?<kept>//[^\n]*|/\*[\s\S]*?\*/|'(?:\\.|[^'\\\n])'|[<>=!]=)|(?<string>"(?:\\.|[^"\\\n])*")"#,
        r"|(?<type>\b(?:(?:long|int|signed|unsigned|double|const)\b[ \t]*)+)",
        r"|\b(?<number>(?:0[xX][\da-fA-F']+|\d[\d']*)[uU]?)[lL](?<unsigned>[uU]?)\b|\d*\.\d*[lL]\b",
        r"|\b(?<limit>U?)LONG_(?<end>MAX|MIN)\b|\b(?<reader>atol|strtou?l|stou?l)\b|\b(?<abs>labs)\b",
        r"|(?<size>(?:=|\breturn\b)\s*(?:\w[\w.\[\]]*\.(?:size|length)\(\)|strlen\(\w+\)))(?<minus>\s*-)",
    ));
    let (long, format) = (regex(r"\blong\b"), regex(r"(%[-+ #0-9.*]*)l([diuxXo])"));
    let size = regex(r"\.size\(\)\s*[,)]|\.length\(\)\s*[,)]|strlen|sizeof");
    let widen = |found: &Captures| {
        let (whole, has) = (&found[0], |name| found.name(name).is_some());
        let rest_of_line = || text[found.get(0).map_or(0, |it| it.end())..].lines().next();
        // A `size_t` is a `long` on the judge, and here it stays short.
        if has("string") && !rest_of_line().is_some_and(|rest| size.is_match(rest)) {
            format.replace_all(whole, "${1}ll$2").into()
        } else if has("type") && long.find_iter(whole).count() == 1 && !whole.contains("double") {
            long.replace(whole, "long long").into()
        } else if has("number") {
            format!("{}LL{}", &found["number"], &found["unsigned"])
        } else if has("limit") {
            format!("{}LLONG_{}", &found["limit"], &found["end"])
        } else if has("reader") {
            format!("{whole}l")
        } else if has("abs") {
            "llabs".into()
        } else if has("size") {
            // One less than nothing must become -1 in a wide variable too, and not 2^32 - 1.
            format!("{} * 1ULL{}", &found["size"], &found["minus"])
        } else {
            whole.to_owned()
        }
    };
    pieces.replace_all(text, widen).into()
}

#[cfg(test)]
mod tests {
    use super::with_wide_longs;

    #[test]
    fn a_long_is_widened_with_its_literals_formats_and_functions() {
        assert_eq!(
            with_wide_longs(
                r#"unsigned long int a = max(1UL, 0x1fl); scanf("%ld %3lu", labs(atol(s)), LONG_MAX);"#
            ),
            r#"unsigned long long int a = max(1ULL, 0x1fLL); scanf("%lld %3llu", llabs(atoll(s)), LLONG_MAX);"#
        );
    }

    #[test]
    fn a_size_is_widened_only_where_its_difference_is_stored() {
        assert_eq!(
            with_wide_longs("for (ll i = a[k].size() - 1, n=strlen(s)-1L;;) return s.length()-2;"),
            "for (ll i = a[k].size() * 1ULL - 1, n=strlen(s) * 1ULL-1LL;;) return s.length() * 1ULL-2;"
        );
        let text = "n = (int)v.size() - 1; i <= q.size() - 1; min(v.size() - 1, w.size());";
        assert_eq!(with_wide_longs(text), text);
    }

    #[test]
    fn a_type_ends_with_its_line() {
        assert_eq!(
            with_wide_longs("#define ll long long\nlong a;"),
            "#define ll long long\nlong long a;"
        );
    }

    #[test]
    fn what_is_wide_already_or_is_no_code_stays() {
        let text = "long long a = 1LL, belong = LLONG_MAX; long double b = 1.5L; // long\nputs(\"long %lld %lf\"); c = 'L';\nprintf(\"%lu\", v.size());";
        assert_eq!(with_wide_longs(text), text);
    }
}
