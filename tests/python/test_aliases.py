from python_udfs.aliases import chain_ends


def ends(*links):
    return dict(chain_ends([{"alias_stem": alias, "stem": tag} for alias, tag in links]))


def test_a_chain_ends_at_its_last_tag():
    assert ends(("js", "javascript"), ("javascript", "ecma")) == {"js": "ecma", "javascript": "ecma"}


def test_a_loop_ends_at_one_tag_in_any_order():
    loop = [("js", "javascript"), ("javascript", "ecma"), ("ecma", "js")]
    assert ends(*loop) == ends(*reversed(loop)) == {"ecma": "js", "javascript": "js"}
