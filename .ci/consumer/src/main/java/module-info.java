module com.example.bot {
    requires dev.beckon.domain;
}
