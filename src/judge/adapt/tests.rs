use super::{System::*, *};

#[test]
fn a_long_is_widened_with_its_literals_formats_and_functions() {
    assert_eq!(
        c(
            r#"unsigned long int a = max(1UL, 0x1fl); scanf("%ld %3lu", labs(n), LONG_MAX);"#,
            Windows
        ),
        r#"unsigned long long int a = max(1ULL, 0x1fLL); scanf("%lld %3llu", llabs(n), LLONG_MAX);"#
    );
    assert_eq!(cpp("f(long(x), (long)y);", Windows), "f(decltype(0LL)(x), (long long)y);");
}

#[test]
fn a_type_goes_on_past_comments_and_lines_but_ends_with_its_directive() {
    assert_eq!(
        c("#define ll long\nlong a; long /* very */\nlong b;", Windows),
        "#define ll long long\nlong long a; long /* very */\nlong b;"
    );
    for text in ["#define ll long \\\n long\n", "#define long long long\nlong a;"] {
        assert_eq!(c(text, Windows), text);
    }
}

#[test]
fn what_is_wide_already_or_is_no_code_stays() {
    let text = "#include <long.h>\nlong long a = 1'000LL, belong; long double b = 1.5L; // long's\n\
        puts(\"a long \\\" %lld %lf\"); c = '\"'; s = R\"(\" long)\"; /* 뱀 long */ 길이long";
    for system in [Unix, Windows, Page] {
        assert_eq!(cpp(text, system), text);
    }
}

#[test]
fn in_a_page_sizes_are_widened_and_casts_stay_outside() {
    assert_eq!(
        cpp("std::size_t n = (int)a[k].b()->size() - strlen(s); return (*p).size();", Page),
        "__kraj_size_t n = (int)__kraj_size(a[k].b()->size()) - __kraj_size(strlen(s)); return (*p).size();"
    );
    let text = "int size() { return n; } int strlen(char *s); template <size_t N> void f();";
    assert_eq!(cpp(text, Page), text);
}

#[test]
fn in_a_page_a_failed_search_is_widened_and_a_macros_head_is_no_call() {
    assert_eq!(
        cpp("if (s.find('I') == std::string::npos);", Page),
        "if (__kraj_size(s.find('I')) == __kraj_size(std::string::npos));"
    );
    let text = "#define sz(x) (int)(x).size()\n";
    assert_eq!(cpp(text, Page), text);
}

#[test]
fn in_a_page_each_printed_integer_has_the_width_of_its_format() {
    assert_eq!(
        cpp(r#"printf("%ld %s %%%*d", f(a, v.size()), s, 2, t);"#, Page),
        r#"printf("%lld %s %%%*d", (__kraj_size_t)__kraj_integer(f(a, __kraj_size(v.size()))), s, (signed)__kraj_integer(2), (signed)__kraj_integer(t));"#
    );
}

#[test]
fn a_bare_main_gets_a_type() {
    assert_eq!(cpp("#include <cstdio>\nmain() {}", Unix), "#include <cstdio>\nsigned main() {}");
    let text = "int\nmain() { f(); main(); }";
    assert_eq!(cpp(text, Unix), text);
}

#[test]
fn on_windows_no_command_runs_and_the_input_is_in_the_folder() {
    assert_eq!(
        c(r#"freopen("/dev/stdin", "r", stdin); system("pause");"#, Windows),
        r#"freopen("dev/stdin", "r", stdin); system("exit 127");"#
    );
    assert_eq!(python("open('/dev/stdin')", Windows), "open('dev/stdin')");
    assert_eq!(python("open('/dev/stdin')", Unix), "open('/dev/stdin')");
}

#[test]
fn a_call_whose_arguments_read_in_turn_is_found() {
    for (text, line) in [
        ("int a;\nv.push_back(make_pair(read(), -read()));", Some(2)),
        ("f(a[i++], a[i++]);", Some(1)),
        ("sort(a.begin(), b.begin()); p = {read(), read()}; f(g(read()), h());", None),
        ("for (i = next(), j = next();; i++, j++);", None),
    ] {
        assert_eq!(line_that_depends_on_argument_order(text), line, "{text}");
    }
}

#[test]
fn text_that_is_cut_off_anywhere_keeps_its_lines() {
    let text = "#define A(x) x.size()\n).size(); printf(\"%d\", a[.size(), 'x'); /* \n strlen(";
    for end in 0..=text.len() {
        assert_eq!(cpp(&text[..end], Page).lines().count(), text[..end].lines().count());
    }
}
