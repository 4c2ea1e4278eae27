{# Who made a tagging. With no user to go by, rows of one second are one poster's; the offset avoids user keys. #}
{% macro poster() %}coalesce(user_key, tagged_at - 1000000000000){% endmacro %}
